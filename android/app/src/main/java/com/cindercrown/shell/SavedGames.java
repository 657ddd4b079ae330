package com.cindercrown.shell;

import java.util.Optional;

/** Play Games' Saved Games, for the one slot, in plain types. Every call blocks, and throws if it fails. */
interface SavedGames {
    /** The open slot. Resolving, committing or discarding closes it. */
    interface Slot {
        /** The server's version, which is empty in a new slot. */
        byte[] read() throws Exception;

        /** The version that conflicts with the server's, if there is one. */
        Optional<byte[]> readRival() throws Exception;

        /** Settles the conflict and opens the slot again, perhaps on another conflict. */
        Slot resolve(byte[] data) throws Exception;

        void commit(byte[] data) throws Exception;

        void discard() throws Exception;
    }

    /** Prompts the player. */
    void signIn() throws Exception;

    /** The id of the player who is signed in. */
    Optional<String> player() throws Exception;

    Slot open() throws Exception;
}
