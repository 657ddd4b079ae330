#import <Foundation/Foundation.h>

extern NSString *const AVAudioSessionCategoryAmbient;

@interface AVAudioSession : NSObject
+ (AVAudioSession *)sharedInstance;
- (BOOL)setCategory:(NSString *)category error:(NSError **)error;
@end
