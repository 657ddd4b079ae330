import Foundation
import Mobile
import StoreKit

/// Relays StoreKit 2, which has no Objective-C interface.
/// Without a bridging header, only what is public reaches Cindercrown-Swift.h.
@MainActor
@objc(CINStore)
public final class CINStore: NSObject {
  /// Purchases that the game has yet to save, by token.
  private var unfinished: [String: Transaction] = [:]
  /// Counts the purchases reported, so that a query that one overtook does not take it back.
  private var grants = 0

  /// Hears of approvals, refunds and purchases made elsewhere, for the life of the app.
  @objc(listen)
  public func listen() {
    Task {
      for await update in Transaction.updates {
        guard case .verified(let transaction) = update else { continue }
        if self.grantsPack(transaction) {
          self.grant(transaction)
        } else if transaction.revocationDate != nil {
          // A later purchase may still stand, so the query has the last word.
          await transaction.finish()
          await self.reportEntitlement()
        }
      }
    }
  }

  @objc(refresh)
  public func refresh() {
    // Apart, since the price needs the network and the entitlement does not.
    Task { await self.reportEntitlement() }
    Task { await self.reportPrice() }
  }

  @objc(buy)
  public func buy() {
    Task {
      let result = await self.purchase()
      MobileOnPurchaseEnd(result)
    }
  }

  @objc(finish:)
  public func finish(_ token: String) {
    guard let transaction = unfinished.removeValue(forKey: token) else { return }
    Task { await transaction.finish() }
  }

  @objc(restore)
  public func restore() {
    Task {
      do {
        try await AppStore.sync()
        await self.reportEntitlement()
      } catch {
        MobileOnEntitlement(MobileEntitlementUnknown, "")
      }
      await self.reportPrice()
    }
  }

  private func pack() async throws -> Product? {
    let products = try await Product.products(for: [MobileProductID])
    return products.first
  }

  private func purchase() async -> Int32 {
    do {
      guard let product = try await pack() else { return MobilePurchaseFailed }
      let result = try await product.purchase()
      switch result {
      case .success(let verification):
        guard case .verified(let transaction) = verification else { return MobilePurchaseFailed }
        grant(transaction)
        return MobilePurchaseDone
      case .pending:
        MobileOnEntitlement(MobileEntitlementPending, "")
        return MobilePurchaseDone
      case .userCancelled:
        return MobilePurchaseCancelled
      @unknown default:
        return MobilePurchaseFailed
      }
    } catch StoreKitError.userCancelled {
      return MobilePurchaseCancelled
    } catch {
      return MobilePurchaseFailed
    }
  }

  private func reportPrice() async {
    let product = try? await pack()
    MobileOnProduct(product?.displayPrice ?? "")
  }

  private func reportEntitlement() async {
    let grantsBefore = grants
    for await result in Transaction.unfinished {
      if case .verified(let transaction) = result, grantsPack(transaction) {
        grant(transaction)
        return
      }
    }
    var state = MobileEntitlementNotOwned
    for await result in Transaction.currentEntitlements {
      switch result {
      case .verified(let transaction):
        if grantsPack(transaction) {
          MobileOnEntitlement(MobileEntitlementOwned, "")
          return
        }
      case .unverified:
        state = MobileEntitlementUnknown
      }
    }
    if grants == grantsBefore {
      MobileOnEntitlement(state, "")
    }
  }

  private func grantsPack(_ transaction: Transaction) -> Bool {
    transaction.productID == MobileProductID && transaction.revocationDate == nil
  }

  private func grant(_ transaction: Transaction) {
    let token = String(transaction.id)
    unfinished[token] = transaction
    grants += 1
    MobileOnEntitlement(MobileEntitlementOwned, token)
  }
}
