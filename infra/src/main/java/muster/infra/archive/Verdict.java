package muster.infra.archive;

import java.util.List;
import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

@Doc("What `verify` says of an archive.")
public record Verdict(
        @Doc("True only if every check was made and passed.")
        boolean ok,

        Finding verdict,
        @Doc("The first fault, and where it is.") @Nullable String fault,
        int games,
        int entries,
        @Doc("Server rolls that match a revealed seed.") int rollsChecked,
        @Doc("What no program can check.") List<String> unchecked,

        @Doc("The hash of the game's last entry here. Compare it with the one that you saw in the log.") @Nullable
        String hash) {

    @Doc(
            "`undecided` means that the chain and the dice hold, but some entries were made under the rules of a later release.")
    public enum Finding {
        SOUND,
        BROKEN,
        UNDECIDED
    }

    static Verdict broken(BadArchive fault) {
        return new Verdict(false, Finding.BROKEN, fault.getMessage(), 0, 0, 0, List.of(), null);
    }
}
