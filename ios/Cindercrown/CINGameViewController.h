#import <Mobile/MobileEbitenViewController.h>

NS_ASSUME_NONNULL_BEGIN

/// The engine's view, with what it loses or leaves out: touches, insets and a visible failure.
@interface CINGameViewController : MobileEbitenViewController

/// Tells the player that the game cannot go on, as soon as there is a window to say it in.
- (void)showFailure:(NSError *)error;

@end

NS_ASSUME_NONNULL_END
