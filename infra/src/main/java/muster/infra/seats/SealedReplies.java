package muster.infra.seats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import muster.game.Refusal;
import muster.game.Seeds;
import muster.infra.db.Database;
import muster.infra.games.GameRef;
import muster.infra.store.Store;
import muster.wire.Json;
import org.jspecify.annotations.Nullable;

/**
 * Lets a request that makes tokens be sent again with its {@code Idempotency-Key}. The reply is kept encrypted under that key
 * and the sender's token, so the database still holds no token that could be used.
 */
public record SealedReplies(Store store, Database database) {
    /** What makes two requests the same. {@code request} is a digest of all that it asks. */
    public record Repeat(String token, String key, String request, Duration kept) {
        private byte[] derive(String use) {
            return Seeds.hmac(token.getBytes(UTF_8), use + " " + key);
        }

        private String id() {
            return HexFormat.of().formatHex(derive("id"));
        }

        @Override
        public String toString() {
            return "Repeat";
        }
    }

    /** Gives the first reply to a repeat. Otherwise {@code work} runs, and passes its reply to its argument inside its transaction. */
    public <T> T once(@Nullable Repeat repeat, Class<T> type, Function<Consumer<T>, T> work) {
        if (repeat == null) {
            return work.apply(reply -> {});
        }
        database.update("delete from sealed_replies where expires_at <= ?", store.now());
        return kept(repeat, type).orElseGet(() -> {
            try {
                return work.apply(reply -> keep(repeat, reply));
            } catch (RuntimeException failure) {
                // The same request may have been stored meanwhile.
                return kept(repeat, type).orElseThrow(() -> failure);
            }
        });
    }

    private void keep(Repeat repeat, Object reply) {
        byte[] nonce = HexFormat.of().parseHex(Seeds.randomHex(12));
        database.later(
                "insert into sealed_replies values (?, ?, ?, ?, ?)",
                repeat.id(),
                repeat.request(),
                nonce,
                crypt(
                        Cipher.ENCRYPT_MODE,
                        repeat,
                        nonce,
                        GameRef.CAMPAIGNS.wire().bytes(reply, "")),
                store.now().plus(repeat.kept()));
    }

    private <T> Optional<T> kept(Repeat repeat, Class<T> type) {
        return database.one(
                "select * from sealed_replies where id = ?",
                row -> {
                    if (!row.getString("request").equals(repeat.request())) {
                        throw new Refusal(
                                Refusal.Ground.CONFLICT,
                                "key-reused",
                                "This Idempotency-Key was used for another request. Give each request a key of its own.");
                    }
                    byte[] reply = crypt(Cipher.DECRYPT_MODE, repeat, row.getBytes("nonce"), row.getBytes("reply"));
                    return GameRef.CAMPAIGNS.wire().read(Json.parse(new String(reply, UTF_8)), type);
                },
                repeat.id());
    }

    private static byte[] crypt(int mode, Repeat repeat, byte[] nonce, byte[] input) {
        try {
            Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
            cipher.init(mode, new SecretKeySpec(repeat.derive("key"), "AES"), new GCMParameterSpec(128, nonce));
            return cipher.doFinal(input);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
