#import "CINHaptics.h"

#import <Mobile/Mobile.h>
#import <UIKit/UIKit.h>

@implementation CINHaptics {
  UIImpactFeedbackGenerator *_light, *_medium, *_heavy;
  UINotificationFeedbackGenerator *_notification;
}

- (instancetype)init {
  if ((self = [super init])) {
    _light = [[UIImpactFeedbackGenerator alloc] initWithStyle:UIImpactFeedbackStyleLight];
    _medium = [[UIImpactFeedbackGenerator alloc] initWithStyle:UIImpactFeedbackStyleMedium];
    _heavy = [[UIImpactFeedbackGenerator alloc] initWithStyle:UIImpactFeedbackStyleHeavy];
    _notification = [[UINotificationFeedbackGenerator alloc] init];
  }
  return self;
}

- (void)play:(int32_t)kind {
  // The binding's constants are variables to C, which rules out a switch.
  if (kind == MobileHapticLight) {
    [_light impactOccurred];
  } else if (kind == MobileHapticMedium) {
    [_medium impactOccurred];
  } else if (kind == MobileHapticHeavy) {
    [_heavy impactOccurred];
  } else if (kind == MobileHapticSuccess) {
    [_notification notificationOccurred:UINotificationFeedbackTypeSuccess];
  }
}

@end
