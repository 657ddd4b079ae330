#import <UIKit/UIKit.h>

@class CINGameViewController, CINHost;

NS_ASSUME_NONNULL_BEGIN

/// Starts the game, and owns what lasts as long as the process.
@interface CINAppDelegate : UIResponder <UIApplicationDelegate>

/// The engine's render thread never ends, so every scene shows this one controller.
@property(nonatomic, readonly) CINGameViewController *game;
@property(nonatomic, readonly) CINHost *host;

@end

NS_ASSUME_NONNULL_END
