#import <Foundation/Foundation.h>

NS_ASSUME_NONNULL_BEGIN

/// Returns Application Support, which is backed up and never purged, and which a new app lacks.
NSURL *_Nullable CINCreateSaveDirectory(NSError **error);

/// Keeps the store's cached answer out of backups. Each write replaces the file and loses the mark.
void CINExcludeEntitlementFromBackup(void);

NS_ASSUME_NONNULL_END
