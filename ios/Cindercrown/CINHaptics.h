#import <Foundation/Foundation.h>

/// Plays the game's haptics as the system's own effects. Main thread only.
@interface CINHaptics : NSObject

- (void)play:(int32_t)kind;

@end
