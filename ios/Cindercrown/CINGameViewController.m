#import "CINGameViewController.h"

#import <Mobile/Mobile.h>
#import <stdlib.h>

@implementation CINGameViewController {
  NSError *_failure;
  UIAlertController *_alert;
}

- (void)viewDidLoad {
  [super viewDidLoad];
  // The launch screen's colour, until the first frame.
  self.view.backgroundColor = [UIColor colorNamed:@"Backdrop"];
}

- (void)viewDidAppear:(BOOL)animated {
  [super viewDidAppear:animated];
  [self presentFailure];
}

- (void)viewSafeAreaInsetsDidChange {
  [super viewSafeAreaInsetsDidChange];
  UIEdgeInsets insets = self.view.safeAreaInsets;
  MobileSetInsets(insets.left, insets.top, insets.right, insets.bottom);
}

- (BOOL)prefersStatusBarHidden {
  return YES;
}

// Hiding the home indicator would defeat this.
- (UIRectEdge)preferredScreenEdgesDeferringSystemGestures {
  return UIRectEdgeAll;
}

// None of the four calls super: the engine is not to hear of touches.
- (void)touchesBegan:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event {
  [self report:touches phase:MobileTouchLanded];
}

- (void)touchesMoved:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event {
  [self report:touches phase:MobileTouchMoved];
}

- (void)touchesEnded:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event {
  [self report:touches phase:MobileTouchLifted];
}

- (void)touchesCancelled:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event {
  MobileCancelTouches();
}

- (void)report:(NSSet<UITouch *> *)touches phase:(int32_t)phase {
  UIView *view = self.view;
  [touches enumerateObjectsUsingBlock:^(UITouch *touch, BOOL *stop) {
    // A finger is one object for as long as it is down.
    CGPoint at = [touch locationInView:view];
    MobileTouch(phase, (intptr_t)touch, at.x, at.y);
  }];
}

- (void)onErrorOnGameUpdate:(NSError *)error {
  [self showFailure:error];
}

- (void)showFailure:(NSError *)error {
  NSLog(@"The game has stopped: %@", error);
  _failure = error;
  UIApplication.sharedApplication.idleTimerDisabled = NO;
  [self presentFailure];
}

- (void)presentFailure {
  if (!_failure || _alert.presentingViewController || !self.viewIfLoaded.window) {
    return;
  }
  NSString *message =
      [@"Close the game and open it again to carry on from your last save.\n\n"
          stringByAppendingString:_failure.localizedDescription];
  _alert = [UIAlertController alertControllerWithTitle:@"Cindercrown has stopped"
                                               message:message
                                        preferredStyle:UIAlertControllerStyleAlert];
  // The engine starts once in a process, and an app cannot relaunch itself.
  [_alert addAction:[UIAlertAction actionWithTitle:@"Close"
                                             style:UIAlertActionStyleDefault
                                           handler:^(UIAlertAction *action) {
                                             exit(0);
                                           }]];
  UIViewController *top = self.presentedViewController ?: self;
  [top presentViewController:_alert animated:YES completion:nil];
}

@end
