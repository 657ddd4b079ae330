#import "CINAppDelegate.h"

#import <AVFAudio/AVFAudio.h>
#import <Mobile/Mobile.h>

#import "CINGameViewController.h"
#import "CINHost.h"
#import "CINPower.h"
#import "CINSaveDirectory.h"

@implementation CINAppDelegate

- (BOOL)application:(UIApplication *)application
    didFinishLaunchingWithOptions:(NSDictionary<UIApplicationLaunchOptionsKey, id> *)options {
  NSError *error = nil;
  // Before the game opens its sound: the default category would stop the player's own music.
  if (![[AVAudioSession sharedInstance] setCategory:AVAudioSessionCategoryAmbient error:&error]) {
    NSLog(@"Cannot share the audio output: %@", error);
  }

  _game = [[CINGameViewController alloc] initWithNibName:nil bundle:nil];
  _host = [[CINHost alloc] initWithPresenter:_game];

  NSString *directory = CINCreateSaveDirectory(&error).path;
  if (directory && MobileStart(directory, _host.capabilities, _host, &error)) {
    CINRelayPower();
  } else {
    [_game showFailure:error];
  }
  return YES;
}

- (void)applicationDidReceiveMemoryWarning:(UIApplication *)application {
  MobileLowMemory();
}

@end
