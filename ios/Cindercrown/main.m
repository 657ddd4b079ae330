#import <UIKit/UIKit.h>

#import "CINAppDelegate.h"

int main(int argc, char *argv[]) {
  @autoreleasepool {
    return UIApplicationMain(argc, argv, nil, NSStringFromClass([CINAppDelegate class]));
  }
}
