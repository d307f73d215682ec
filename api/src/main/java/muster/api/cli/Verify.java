package muster.api.cli;

import java.nio.file.Path;
import muster.game.form.Words;
import muster.infra.Progress;
import muster.infra.archive.Verdict;
import muster.infra.archive.Verifier;
import picocli.CommandLine;

/** Checks an archive. */
@CommandLine.Command(
        name = "verify",
        description = "Checks an archive's hashes, dice and decisions. It needs no server.",
        exitCodeListHeading = "Exit codes:%n",
        exitCodeList = {
            "0:It is sound.",
            "1:It is broken, or can't be read.",
            "2:Some entries were made under the rules of a later release."
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class Verify extends Subcommand {
    /** So many entries take a few seconds, and need no progress bar. */
    private static final int QUICK = 10_000;

    @CommandLine.Parameters(paramLabel = "ARCHIVE")
    Path archive;

    @Override
    public Integer call() {
        Progress bar = progressBar();
        Verdict verdict = Verifier.verify(archive, (done, total) -> {
            if (total > QUICK) {
                bar.reach(done, total);
            }
        });
        if (verdict.verdict() == Verdict.Finding.BROKEN) {
            out().println("Broken. " + String.valueOf(verdict.fault()).replaceAll("\\p{Cc}", " "));
            return 1;
        }
        String size = verdict.entries() + (verdict.entries() == 1 ? " entry" : " entries") + " in "
                + Words.count(verdict.games(), "game");
        out().println(
                        verdict.ok()
                                ? "Sound: " + size + ". Every hash holds, and every command gives the stored events."
                                : "Undecided. " + verdict.fault());
        out().println("Server rolls that match a revealed seed: " + verdict.rollsChecked() + ".");
        if (verdict.hash() != null) {
            out().println("The last hash is " + verdict.hash() + ".");
        }
        out().println("What no program can check:");
        verdict.unchecked().forEach(note -> out().println("- " + note));
        return verdict.ok() ? 0 : 2;
    }
}
