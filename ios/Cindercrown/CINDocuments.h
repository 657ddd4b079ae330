#import <UIKit/UIKit.h>

NS_ASSUME_NONNULL_BEGIN

/// Exports and imports a save through the system's document picker. Main thread only.
@interface CINDocuments : NSObject

- (instancetype)initWithPresenter:(UIViewController *)presenter;
- (void)exportData:(NSData *)data name:(NSString *)name;
- (void)pickImport;

@end

NS_ASSUME_NONNULL_END
