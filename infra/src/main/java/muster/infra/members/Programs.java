package muster.infra.members;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import muster.game.Refusal;
import muster.game.form.Doc;
import muster.game.form.Range;
import muster.game.form.Words;
import muster.infra.db.Database;
import muster.infra.seats.NewToken;
import muster.infra.seats.Scope;
import muster.infra.seats.Token;
import muster.infra.store.Store;
import muster.wire.Reply;
import org.jspecify.annotations.Nullable;

/** The tokens that a member makes for programs. */
public record Programs(Store store, Database database, Members members) {
    private static final int MOST = 50;

    public record ProgramSetup(
            @Doc("What it is for.") @Range(min = 1, max = 100)
            String name,

            @Range(min = 1, max = 3) List<Scope> scopes,

            @Doc("Left out, it lasts until it is ended.") @Nullable
            Instant expires) {}

    @Reply
    public record IssuedProgramToken(
            @Doc("Its id, by which it is ended.") String id,
            @Doc("It is told only now.") String token,
            String name,
            List<Scope> scopes,
            @Nullable Instant expires) {}

    @Doc("A member's token for a program.")
    public record ProgramToken(
            String id,
            String name,
            List<Scope> scopes,
            Instant created,
            @Nullable Instant expires,
            @Doc("To within an hour.") @Nullable Instant lastUsed) {}

    public record ProgramTokenList(@Doc("Oldest first.") List<ProgramToken> tokens) {}

    static @Nullable Instant requireAhead(@Nullable Instant expires, Instant now) {
        if (expires != null && (!expires.isAfter(now) || expires.isAfter(now.plus(Duration.ofDays(36_500))))) {
            throw Refusal.of("out-of-range", "'expires' must lie in the future, and within 100 years.")
                    .at("/expires", "out-of-range");
        }
        return expires == null ? null : expires.truncatedTo(ChronoUnit.MILLIS);
    }

    public IssuedProgramToken issue(Token device, ProgramSetup setup, Consumer<IssuedProgramToken> alongside) {
        String name = Members.tidy(setup.name());
        Instant expires = requireAhead(setup.expires(), store.now());
        List<Scope> scopes = setup.scopes().stream().distinct().sorted().toList();
        return members.change(device, () -> {
            database.update("delete from tokens where holder = ? and expires_at <= ?", device.holder(), store.now());
            Refusal.unless(
                    list(device).tokens().size() < MOST,
                    "too-many-keys",
                    "A member may have " + MOST + " tokens for programs. End one first.");
            NewToken token = new NewToken(Token.TokenKind.PROGRAM, store.now())
                    .with("holder", device.holder())
                    .with("name", name)
                    .with("via", Devices.viaOfWhatItMakes(database, device))
                    .with("grants", scopes.stream().map(Words::of).collect(Collectors.joining(",")))
                    .with("expires_at", expires)
                    .store(database);
            IssuedProgramToken issued = new IssuedProgramToken(token.id, token.text, name, scopes, expires);
            alongside.accept(issued);
            return issued;
        });
    }

    public ProgramTokenList list(Token device) {
        return new ProgramTokenList(database.list(
                "select * from tokens where holder = ? and kind = 'program' and coalesce(expires_at, 'infinity') > ? order by created_at, name, id",
                row -> new ProgramToken(
                        row.getString("id"),
                        row.getString("name"),
                        Token.scopes(row),
                        requireNonNull(Database.time(row, "created_at")),
                        Database.time(row, "expires_at"),
                        Database.time(row, "used_at")),
                device.holder(),
                store.now()));
    }
}
