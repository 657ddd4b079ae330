#import "CINPower.h"

#import <Foundation/Foundation.h>
#import <Mobile/Mobile.h>

static void Report(void) {
  NSProcessInfo *process = NSProcessInfo.processInfo;
  MobileSetPower((int32_t)process.thermalState, process.lowPowerModeEnabled);
}

static void ReportOn(NSNotificationName change) {
  // Posted, since the sender may hold the lock that reading the state takes.
  void (^post)(NSNotification *) = ^(NSNotification *notification) {
    dispatch_async(dispatch_get_main_queue(), ^{ Report(); });
  };
  [NSNotificationCenter.defaultCenter addObserverForName:change object:nil queue:nil usingBlock:post];
}

void CINRelayPower(void) {
  // First, since thermal changes are sent only to a process that has read the state.
  Report();
  ReportOn(NSProcessInfoThermalStateDidChangeNotification);
  ReportOn(NSProcessInfoPowerStateDidChangeNotification);
}
