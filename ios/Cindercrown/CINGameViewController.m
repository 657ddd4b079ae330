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

- (void)touchesCancelled:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event {
  // First, since the engine reports a cancel as a release, which would cast.
  MobileCancelTouches();
  [super touchesCancelled:touches withEvent:event];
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
