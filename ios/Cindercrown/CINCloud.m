#import "CINCloud.h"

#import <Mobile/Mobile.h>

// iCloud names no account to an app that has only this store, so a random id kept in it stands in.
static NSString *const AccountKey = @"account";

@implementation CINCloud {
  NSUbiquitousKeyValueStore *_store;
  NSNumber *_lastWrite;
}

- (instancetype)init {
  if ((self = [super init])) {
    _store = NSUbiquitousKeyValueStore.defaultStore;
    [NSNotificationCenter.defaultCenter addObserver:self
                                           selector:@selector(storeDidChange:)
                                               name:NSUbiquitousKeyValueStoreDidChangeExternallyNotification
                                             object:_store];
    [_store synchronize];
  }
  return self;
}

- (void)fetch {
  if ([_store synchronize]) {
    [self report];
  } else {
    MobileOnCloud(MobileCloudFailed, @"", nil);
  }
}

- (void)put:(NSData *)data account:(NSString *)account request:(int32_t)request {
  NSError *error = nil;
  NSData *merged = MobileMergeSaves([_store dataForKey:MobileCloudSlot], data, &error);
  // The account is read last, so that a change during the merge is caught too.
  if (error || ![[_store stringForKey:AccountKey] isEqualToString:account]) {
    MobileOnCloudPut(request, NO);
    return;
  }
  _lastWrite = @(request);
  [_store setData:merged forKey:MobileCloudSlot];
  MobileOnCloudPut(request, [_store synchronize]);
}

- (void)report {
  NSString *account = [_store stringForKey:AccountKey];
  if (!account) {
    account = [NSUUID UUID].UUIDString;
    [_store setString:account forKey:AccountKey];
  }
  NSData *data = [_store dataForKey:MobileCloudSlot];
  MobileOnCloud(data ? MobileCloudData : MobileCloudEmpty, account, data);
}

// Arrives on any thread.
- (void)storeDidChange:(NSNotification *)notification {
  NSNumber *reason = [notification.userInfo objectForKey:NSUbiquitousKeyValueStoreChangeReasonKey];
  dispatch_async(dispatch_get_main_queue(), ^{ [self relayChange:reason.integerValue]; });
}

- (void)relayChange:(NSInteger)reason {
  switch (reason) {
    case NSUbiquitousKeyValueStoreAccountChange:
      MobileOnCloud(MobileCloudAccountChanged, @"", nil);
      break;
    case NSUbiquitousKeyValueStoreQuotaViolationChange:
      [self retractLastWrite];
      break;
    case NSUbiquitousKeyValueStoreInitialSyncChange:
      // The first download replaces whatever was written before it.
      [self retractLastWrite];
      [self report];
      break;
    default:
      [self report];
  }
}

- (void)retractLastWrite {
  if (_lastWrite != nil) {
    MobileOnCloudPut(_lastWrite.intValue, NO);
    _lastWrite = nil;
  }
}

@end
