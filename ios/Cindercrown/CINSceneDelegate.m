#import "CINSceneDelegate.h"

#import <Mobile/Mobile.h>

#import "CINAppDelegate.h"
#import "CINGameViewController.h"
#import "CINHost.h"
#import "CINSaveDirectory.h"

static CINAppDelegate *App(void) {
  return (CINAppDelegate *)UIApplication.sharedApplication.delegate;
}

static void SetStage(int32_t stage) {
  NSError *error = nil;
  if (!MobileSetStage(stage, &error)) {
    NSLog(@"Cannot save: %@", error);
  }
}

@implementation CINSceneDelegate

- (void)scene:(UIScene *)scene
    willConnectToSession:(UISceneSession *)session
                 options:(UISceneConnectionOptions *)options {
  self.window = [[UIWindow alloc] initWithWindowScene:(UIWindowScene *)scene];
  self.window.rootViewController = App().game;
  [self.window makeKeyAndVisible];
}

- (void)sceneDidDisconnect:(UIScene *)scene {
  // The process may live on, and its next scene needs the controller.
  self.window.rootViewController = nil;
}

// Also sent at launch.
- (void)sceneWillEnterForeground:(UIScene *)scene {
  SetStage(MobileStageVisible);
  [App().host refreshStore];
}

- (void)sceneDidBecomeActive:(UIScene *)scene {
  SetStage(MobileStageFocused);
  [App().game resumeGame];
}

- (void)sceneWillResignActive:(UIScene *)scene {
  // The engine runs no last tick, so the save is written here, once it has stopped.
  [App().game suspendGame];
  SetStage(MobileStageVisible);
}

- (void)sceneDidEnterBackground:(UIScene *)scene {
  SetStage(MobileStageHidden);
  CINExcludeEntitlementFromBackup();
}

@end
