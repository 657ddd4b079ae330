package com.cindercrown.shell;

import com.cindercrown.bind.mobile.Mobile;
import java.util.Optional;

/** The store and the cloud, where a build has them. */
final class Services {
    final Optional<Store> store;
    final Optional<Cloud> cloud;

    Services(Optional<Store> store, Optional<Cloud> cloud) {
        this.store = store;
        this.cloud = cloud;
    }

    int caps() {
        return (store.isPresent() ? Mobile.CapStore : 0) | (cloud.isPresent() ? Mobile.CapCloud : 0);
    }
}
