#import <UIKit/UIKit.h>

NS_ASSUME_NONNULL_BEGIN

/// Shows the game in the app's one scene, and relays that scene's stages.
@interface CINSceneDelegate : UIResponder <UIWindowSceneDelegate>

@property(nonatomic, strong, nullable) UIWindow *window;

@end

NS_ASSUME_NONNULL_END
