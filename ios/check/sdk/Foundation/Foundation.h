#import <stddef.h>
#import <stdint.h>

#define FOUNDATION_EXPORT extern
#define NS_ASSUME_NONNULL_BEGIN _Pragma("clang assume_nonnull begin")
#define NS_ASSUME_NONNULL_END _Pragma("clang assume_nonnull end")
#define NS_ENUM(type, name) enum name : type name; enum name : type
#define YES __objc_yes
#define NO __objc_no
#define nil NULL

typedef _Bool BOOL;
typedef long NSInteger;
typedef unsigned long NSUInteger;

@protocol NSObject
@end

__attribute__((objc_root_class))
@interface NSObject <NSObject>
+ (instancetype)alloc;
+ (Class)class;
- (instancetype)init;
@end

typedef NSObject *dispatch_queue_t;
typedef void (^dispatch_block_t)(void);
dispatch_queue_t dispatch_get_main_queue(void);
void dispatch_async(dispatch_queue_t queue, dispatch_block_t block);

@interface NSString : NSObject
- (BOOL)isEqualToString:(NSString *)other;
- (NSString *)stringByAppendingString:(NSString *)other;
@end

void NSLog(NSString *format, ...) __attribute__((format(__NSString__, 1, 2)));
NSString *NSStringFromClass(Class type);

@interface NSNumber : NSObject
+ (NSNumber *)numberWithBool:(BOOL)value;
+ (NSNumber *)numberWithInt:(int)value;
@property(readonly) int intValue;
@property(readonly) NSInteger integerValue;
@end

@interface NSArray<__covariant ObjectType> : NSObject
+ (instancetype)arrayWithObjects:(const ObjectType[])objects count:(NSUInteger)count;
@property(readonly) ObjectType firstObject;
@end

@interface NSSet<__covariant ObjectType> : NSObject
- (void)enumerateObjectsUsingBlock:(void (^)(ObjectType object, BOOL *stop))block;
@end

@interface NSDictionary<__covariant KeyType, __covariant ObjectType> : NSObject
- (ObjectType)objectForKey:(KeyType)key;
@end

@interface NSError : NSObject
@property(readonly) NSString *localizedDescription;
@end

extern NSString *const NSURLIsExcludedFromBackupKey;

@interface NSURL : NSObject
@property(readonly) NSString *path;
- (NSURL *)URLByAppendingPathComponent:(NSString *)component;
- (BOOL)setResourceValue:(id)value forKey:(NSString *)key error:(NSError **)error;
@end

@interface NSData : NSObject
+ (instancetype)dataWithBytes:(const void *)bytes length:(NSUInteger)length;
@property(readonly) const void *bytes;
@property(readonly) NSUInteger length;
- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)atomically;
@end

@interface NSBundle : NSObject
@end

@interface NSUUID : NSObject
+ (instancetype)UUID;
@property(readonly) NSString *UUIDString;
@end

typedef NS_ENUM(NSUInteger, NSSearchPathDirectory) { NSApplicationSupportDirectory = 14 };
typedef NS_ENUM(NSUInteger, NSSearchPathDomainMask) { NSUserDomainMask = 1 };

@interface NSFileManager : NSObject
@property(class, readonly) NSFileManager *defaultManager;
@property(readonly) NSURL *temporaryDirectory;
- (NSURL *)URLForDirectory:(NSSearchPathDirectory)directory
                  inDomain:(NSSearchPathDomainMask)domain
         appropriateForURL:(NSURL *)url
                    create:(BOOL)create
                     error:(NSError **)error;
- (BOOL)removeItemAtURL:(NSURL *)url error:(NSError **)error;
@end

@interface NSFileHandle : NSObject
+ (instancetype)fileHandleForReadingFromURL:(NSURL *)url error:(NSError **)error;
- (NSData *)readDataUpToLength:(NSUInteger)length error:(NSError **)error;
@end

typedef NSString *NSNotificationName;

@interface NSNotification : NSObject
@property(readonly) NSDictionary *userInfo;
@end

@interface NSOperationQueue : NSObject
@end

@interface NSNotificationCenter : NSObject
@property(class, readonly) NSNotificationCenter *defaultCenter;
- (void)addObserver:(id)observer selector:(SEL)selector name:(NSNotificationName)name object:(id)object;
- (id<NSObject>)addObserverForName:(NSNotificationName)name
                            object:(id)object
                             queue:(NSOperationQueue *)queue
                        usingBlock:(void (^)(NSNotification *notification))block;
@end

typedef NS_ENUM(NSInteger, NSProcessInfoThermalState) {
  NSProcessInfoThermalStateNominal = 0,
  NSProcessInfoThermalStateFair = 1,
  NSProcessInfoThermalStateSerious = 2,
  NSProcessInfoThermalStateCritical = 3,
};
extern NSNotificationName const NSProcessInfoThermalStateDidChangeNotification;
extern NSNotificationName const NSProcessInfoPowerStateDidChangeNotification;

@interface NSProcessInfo : NSObject
@property(class, readonly) NSProcessInfo *processInfo;
@property(readonly) NSProcessInfoThermalState thermalState;
@property(readonly) BOOL lowPowerModeEnabled;
@end

enum {
  NSUbiquitousKeyValueStoreServerChange,
  NSUbiquitousKeyValueStoreInitialSyncChange,
  NSUbiquitousKeyValueStoreQuotaViolationChange,
  NSUbiquitousKeyValueStoreAccountChange,
};
extern NSNotificationName const NSUbiquitousKeyValueStoreDidChangeExternallyNotification;
extern NSString *const NSUbiquitousKeyValueStoreChangeReasonKey;

@interface NSUbiquitousKeyValueStore : NSObject
@property(class, readonly) NSUbiquitousKeyValueStore *defaultStore;
- (NSData *)dataForKey:(NSString *)key;
- (NSString *)stringForKey:(NSString *)key;
- (void)setData:(NSData *)data forKey:(NSString *)key;
- (void)setString:(NSString *)string forKey:(NSString *)key;
- (BOOL)synchronize;
@end
