#import "CINDocuments.h"

#import <Mobile/Mobile.h>
#import <UniformTypeIdentifiers/UniformTypeIdentifiers.h>

// One byte over the limit lets the game tell a file that is too large from one that just fits.
static NSData *ReadImport(NSURL *url) {
  NSFileHandle *file = [NSFileHandle fileHandleForReadingFromURL:url error:NULL];
  return [file readDataUpToLength:(NSUInteger)MobileMaxImportSize + 1 error:NULL];
}

@interface CINDocuments () <UIDocumentPickerDelegate, UIAdaptivePresentationControllerDelegate>
@end

@implementation CINDocuments {
  __weak UIViewController *_presenter;
  // The temporary file on offer, while the picker is for an export.
  NSURL *_export;
  UIDocumentPickerViewController *_importPicker;
}

- (instancetype)initWithPresenter:(UIViewController *)presenter {
  if ((self = [super init])) {
    _presenter = presenter;
  }
  return self;
}

- (void)exportData:(NSData *)data name:(NSString *)name {
  NSURL *file = [NSFileManager.defaultManager.temporaryDirectory URLByAppendingPathComponent:name];
  if (_presenter.presentedViewController || ![data writeToURL:file atomically:YES]) {
    MobileOnExport(NO);
    return;
  }
  _export = file;
  [self present:[[UIDocumentPickerViewController alloc] initForExportingURLs:@[ file ] asCopy:YES]];
}

- (void)pickImport {
  if (_presenter.presentedViewController) {
    return;
  }
  _importPicker = [[UIDocumentPickerViewController alloc] initForOpeningContentTypes:@[ UTTypeData ]
                                                                              asCopy:YES];
  [self present:_importPicker];
}

- (void)present:(UIDocumentPickerViewController *)picker {
  picker.delegate = self;
  picker.presentationController.delegate = self;
  [_presenter presentViewController:picker animated:YES completion:nil];
}

- (void)endExport:(BOOL)written {
  if (_export) {
    [NSFileManager.defaultManager removeItemAtURL:_export error:NULL];
    _export = nil;
    MobileOnExport(written);
  }
}

- (void)documentPicker:(UIDocumentPickerViewController *)picker
    didPickDocumentsAtURLs:(NSArray<NSURL *> *)urls {
  if (picker != _importPicker) {
    [self endExport:YES];
    return;
  }
  // A copy in the app's own inbox, never the player's file.
  NSURL *copy = urls.firstObject;
  if (copy) {
    MobileOnImport(ReadImport(copy));
    [NSFileManager.defaultManager removeItemAtURL:copy error:NULL];
  }
}

- (void)documentPickerWasCancelled:(UIDocumentPickerViewController *)picker {
  [self endExport:NO];
}

// The sheet was swiped away.
- (void)presentationControllerDidDismiss:(UIPresentationController *)controller {
  [self endExport:NO];
}

@end
