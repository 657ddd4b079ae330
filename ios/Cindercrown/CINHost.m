#import "CINHost.h"

#import "CINCloud.h"
#import "CINDocuments.h"
#import "CINHaptics.h"
#import "Cindercrown-Swift.h"

// Never waits: the game is locked during a request, and the main thread may be waiting for that lock.
static void Post(dispatch_block_t work) {
  dispatch_async(dispatch_get_main_queue(), work);
}

// Data from the game wraps Go's memory, and -copy may return the same object.
static NSData *Keep(NSData *borrowed) {
  return [NSData dataWithBytes:borrowed.bytes length:borrowed.length];
}

@implementation CINHost {
  CINHaptics *_haptics;
  CINDocuments *_documents;
  // Both nil in a build without services.
  CINStore *_store;
  CINCloud *_cloud;
}

- (instancetype)initWithPresenter:(UIViewController *)presenter {
  if ((self = [super init])) {
    _haptics = [[CINHaptics alloc] init];
    _documents = [[CINDocuments alloc] initWithPresenter:presenter];
    if (CINDERCROWN_SERVICES) {
      _capabilities = MobileCapStore | MobileCapCloud;
      _cloud = [[CINCloud alloc] init];
      _store = [[CINStore alloc] init];
      [_store listen];
    }
  }
  return self;
}

- (void)refreshStore {
  [_store refresh];
}

#pragma mark - MobileHost

- (void)haptic:(int32_t)kind {
  Post(^{ [self->_haptics play:kind]; });
}

- (void)keepAwake:(BOOL)on {
  Post(^{ UIApplication.sharedApplication.idleTimerDisabled = on; });
}

- (void)setBackHandled:(BOOL)on {
  // iOS has no system back.
}

- (void)buy {
  Post(^{ [self->_store buy]; });
}

- (void)acknowledge:(NSString *)token {
  Post(^{ [self->_store finish:token]; });
}

- (void)restore {
  Post(^{ [self->_store restore]; });
}

- (void)cloudSignIn {
  // Only Settings can sign in to iCloud.
  [self cloudFetch];
}

- (void)cloudFetch {
  Post(^{ [self->_cloud fetch]; });
}

- (void)cloudPut:(int32_t)request account:(NSString *)account data:(NSData *)data {
  NSData *kept = Keep(data);
  Post(^{ [self->_cloud put:kept account:account request:request]; });
}

- (void)exportSave:(NSString *)name data:(NSData *)data {
  NSData *kept = Keep(data);
  Post(^{ [self->_documents exportData:kept name:name]; });
}

- (void)pickImport {
  Post(^{ [self->_documents pickImport]; });
}

@end
