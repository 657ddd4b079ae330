#import <Foundation/Foundation.h>

NS_ASSUME_NONNULL_BEGIN

/// Relays the iCloud key-value store, and from its creation every outside change. Main thread only.
@interface CINCloud : NSObject

- (void)fetch;
- (void)put:(NSData *)data account:(NSString *)account request:(int32_t)request;

@end

NS_ASSUME_NONNULL_END
