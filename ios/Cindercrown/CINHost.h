#import <Mobile/Mobile.h>
#import <UIKit/UIKit.h>

NS_ASSUME_NONNULL_BEGIN

/// Takes the game's requests, from any thread, to the main thread and the part that serves each.
@interface CINHost : NSObject <MobileHost>

/// The sum of the capabilities that this build has.
@property(nonatomic, readonly) int32_t capabilities;

/// The presenter shows the document pickers.
- (instancetype)initWithPresenter:(UIViewController *)presenter;

/// Asks the store for the price and for what is owned, without prompting.
- (void)refreshStore;

@end

NS_ASSUME_NONNULL_END
