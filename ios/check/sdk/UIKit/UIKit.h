#import <Foundation/Foundation.h>

@class UIView, UIViewController, UIWindow, UTType;

typedef struct CGPoint {
  double x, y;
} CGPoint;

typedef struct UIEdgeInsets {
  double top, left, bottom, right;
} UIEdgeInsets;

typedef NS_ENUM(NSUInteger, UIRectEdge) { UIRectEdgeAll = 15 };

@interface UIColor : NSObject
+ (UIColor *)colorNamed:(NSString *)name;
@end

@interface UITouch : NSObject
- (CGPoint)locationInView:(UIView *)view;
@end

@interface UIEvent : NSObject
@end

@interface UIResponder : NSObject
- (void)touchesBegan:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event;
- (void)touchesMoved:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event;
- (void)touchesEnded:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event;
- (void)touchesCancelled:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event;
@end

@interface UIView : UIResponder
@property UIColor *backgroundColor;
@property(readonly) UIEdgeInsets safeAreaInsets;
@property(readonly) UIWindow *window;
@end

@interface UIScene : UIResponder
@end

@interface UIWindowScene : UIScene
@end

@interface UISceneSession : NSObject
@end

@interface UISceneConnectionOptions : NSObject
@end

@interface UIWindow : UIView
- (instancetype)initWithWindowScene:(UIWindowScene *)scene;
@property UIViewController *rootViewController;
- (void)makeKeyAndVisible;
@end

@protocol UISceneDelegate <NSObject>
@optional
- (void)scene:(UIScene *)scene
    willConnectToSession:(UISceneSession *)session
                 options:(UISceneConnectionOptions *)options;
- (void)sceneDidDisconnect:(UIScene *)scene;
- (void)sceneWillEnterForeground:(UIScene *)scene;
- (void)sceneDidBecomeActive:(UIScene *)scene;
- (void)sceneWillResignActive:(UIScene *)scene;
- (void)sceneDidEnterBackground:(UIScene *)scene;
@end

@protocol UIWindowSceneDelegate <UISceneDelegate>
@optional
@property(nonatomic, strong) UIWindow *window;
@end

@class UIApplication;
typedef NSString *UIApplicationLaunchOptionsKey;

@protocol UIApplicationDelegate <NSObject>
@optional
- (BOOL)application:(UIApplication *)application
    didFinishLaunchingWithOptions:(NSDictionary<UIApplicationLaunchOptionsKey, id> *)options;
- (void)applicationDidReceiveMemoryWarning:(UIApplication *)application;
@end

@interface UIApplication : UIResponder
@property(class, readonly) UIApplication *sharedApplication;
@property(assign) id<UIApplicationDelegate> delegate;
@property BOOL idleTimerDisabled;
@end

int UIApplicationMain(int argc, char **argv, NSString *principalClass, NSString *delegateClass);

@class UIPresentationController;

@protocol UIAdaptivePresentationControllerDelegate <NSObject>
@optional
- (void)presentationControllerDidDismiss:(UIPresentationController *)controller;
@end

@interface UIPresentationController : NSObject
@property(weak) id<UIAdaptivePresentationControllerDelegate> delegate;
@end

@interface UIViewController : UIResponder
- (instancetype)initWithNibName:(NSString *)name bundle:(NSBundle *)bundle;
@property UIView *view;
@property(readonly) UIView *viewIfLoaded;
@property(readonly) UIViewController *presentedViewController;
@property(readonly) UIViewController *presentingViewController;
@property(readonly) UIPresentationController *presentationController;
@property(readonly) BOOL prefersStatusBarHidden;
@property(readonly) UIRectEdge preferredScreenEdgesDeferringSystemGestures;
- (void)viewDidLoad;
- (void)viewDidAppear:(BOOL)animated;
- (void)viewSafeAreaInsetsDidChange;
- (void)presentViewController:(UIViewController *)controller
                     animated:(BOOL)animated
                   completion:(void (^)(void))completion;
@end

typedef NS_ENUM(NSInteger, UIAlertActionStyle) { UIAlertActionStyleDefault = 0 };
typedef NS_ENUM(NSInteger, UIAlertControllerStyle) { UIAlertControllerStyleAlert = 1 };

@interface UIAlertAction : NSObject
+ (instancetype)actionWithTitle:(NSString *)title
                          style:(UIAlertActionStyle)style
                        handler:(void (^)(UIAlertAction *action))handler;
@end

@interface UIAlertController : UIViewController
+ (instancetype)alertControllerWithTitle:(NSString *)title
                                 message:(NSString *)message
                          preferredStyle:(UIAlertControllerStyle)style;
- (void)addAction:(UIAlertAction *)action;
@end

@class UIDocumentPickerViewController;

@protocol UIDocumentPickerDelegate <NSObject>
@optional
- (void)documentPicker:(UIDocumentPickerViewController *)picker didPickDocumentsAtURLs:(NSArray<NSURL *> *)urls;
- (void)documentPickerWasCancelled:(UIDocumentPickerViewController *)picker;
@end

@interface UIDocumentPickerViewController : UIViewController
- (instancetype)initForExportingURLs:(NSArray<NSURL *> *)urls asCopy:(BOOL)asCopy;
- (instancetype)initForOpeningContentTypes:(NSArray<UTType *> *)types asCopy:(BOOL)asCopy;
@property(weak) id<UIDocumentPickerDelegate> delegate;
@end

typedef NS_ENUM(NSInteger, UIImpactFeedbackStyle) {
  UIImpactFeedbackStyleLight = 0,
  UIImpactFeedbackStyleMedium = 1,
  UIImpactFeedbackStyleHeavy = 2,
};
typedef NS_ENUM(NSInteger, UINotificationFeedbackType) { UINotificationFeedbackTypeSuccess = 0 };

@interface UIImpactFeedbackGenerator : NSObject
- (instancetype)initWithStyle:(UIImpactFeedbackStyle)style;
- (void)impactOccurred;
@end

@interface UINotificationFeedbackGenerator : NSObject
- (void)notificationOccurred:(UINotificationFeedbackType)type;
@end
