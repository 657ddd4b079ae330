#import "CINSaveDirectory.h"

#import <Mobile/Mobile.h>

NSURL *CINCreateSaveDirectory(NSError **error) {
  return [NSFileManager.defaultManager URLForDirectory:NSApplicationSupportDirectory
                                              inDomain:NSUserDomainMask
                                     appropriateForURL:nil
                                                create:YES
                                                 error:error];
}

void CINExcludeEntitlementFromBackup(void) {
  NSURL *file = [CINCreateSaveDirectory(NULL) URLByAppendingPathComponent:MobileEntitlementFile];
  // Fails, harmlessly, while there is no such file.
  [file setResourceValue:@YES forKey:NSURLIsExcludedFromBackupKey error:NULL];
}
