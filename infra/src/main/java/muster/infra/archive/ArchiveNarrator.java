package muster.infra.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import muster.game.Entry;
import muster.game.Game;
import muster.game.Past;
import muster.game.Referee;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.When;
import muster.game.desk.Seating;
import muster.game.desk.Timeline;
import muster.infra.Progress;
import muster.infra.StartupFailure;
import muster.infra.TempFile;
import muster.infra.games.GameRef;
import muster.wire.Presenter;
import muster.wire.ShownEntry;
import muster.wire.ShownEvent;
import muster.wire.Written;
import org.jspecify.annotations.Nullable;

/** Tells an archived game in sentences, through one seat's eyes. */
public final class ArchiveNarrator implements ArchiveReplayer.Reader {
    private final @Nullable Seat as;
    private final int from;
    private final int to;
    private final PrintWriter out;
    private final Verifier verifier;
    private final ArchiveIndex archiveIndex;

    private int reached;
    private String heading = "";

    private ArchiveNarrator(ArchiveIndex archiveIndex, @Nullable Seat as, int from, int to, PrintWriter out) {
        this.archiveIndex = archiveIndex;
        this.verifier = new Verifier(archiveIndex, Progress.UNWATCHED);
        this.as = as;
        this.from = from;
        this.to = to;
        this.out = out;
    }

    /** With no seat it tells everything. A campaign's battles are told where they fell between its entries. */
    public static void tell(Path archive, @Nullable Seat as, int from, int to, Consumer<String> out)
            throws IOException {
        ArchiveIndex archiveIndex = new ArchiveIndex(() -> Files.newInputStream(archive));
        // One pass both checks and tells, so the words wait in a file until the whole archive has passed.
        try (TempFile held = new TempFile();
                PrintWriter words = new PrintWriter(held.output(), false, UTF_8)) {
            ArchiveNarrator narrator = new ArchiveNarrator(archiveIndex, as, from, to, words);
            Verdict verdict = narrator.verifier.run(narrator);
            if (words.checkError()) {
                throw new StartupFailure("The temporary folder has no room for the game's story.");
            }
            new BufferedReader(new InputStreamReader(held.input(), UTF_8))
                    .lines()
                    .forEach(out);
            if (!narrator.verifier.followedToTheEnd) {
                throw new BadArchive("The rest can't be told. " + verdict.fault());
            }
        }
    }

    @Override
    public <P> Written<P> take(EntryLine line, GameRef<P> ref, Game<P> game, Past<P> past) {
        Written<P> written = verifier.take(line, ref, game, past);
        Seating seating = written.after().desk().seating();
        if (ref.isRoot()) {
            reached = line.entry().n();
            if (as != null) {
                seating.requireSeat(as);
            }
        }
        boolean hidden = as != null && !seating.isPlayer(as) && !ref.shownTo(as, verifier.replayer);
        if (reached >= from && reached <= to && !hidden) {
            Sight sight = as == null
                    ? Sight.of(Seat.UMPIRE).seeingAll()
                    : seating.sightOf(seating.seats().contains(as) ? as : Seat.SPECTATOR);
            Timeline timeline = new Timeline(archiveIndex.chain(line).cuts);
            tell(line, written, new Presenter<>(ref.clerk(), "", sight).entry(written, timeline), ref);
        }
        return written;
    }

    private <P> void tell(EntryLine line, Written<P> written, ShownEntry shown, GameRef<P> ref) {
        Entry entry = written.entry();

        String indent = ref.isRoot() ? "" : "        ";
        String title = !ref.isRoot() ? ref.kind().title(written.after().play()) : heading(entry.when());
        if (!heading.equals(line.game() + title)) {
            say(heading.isEmpty() ? indent + title : "\n" + indent + title);
            heading = line.game() + title;
        }
        List<String> sentences =
                new ArrayList<>(shown.events().stream().map(ShownEvent::summary).toList());
        if (sentences.isEmpty()) {
            sentences.add(Referee.names(ref.kind(), written.after().play()).apply(entry.seat())
                    + " did something in secret.");
        }
        if (!shown.rolls().isEmpty()) {
            sentences.add("Dice: "
                    + shown.rolls().stream()
                            .map(roll -> roll.face() + (roll.first() == null ? "" : " (kept)"))
                            .collect(Collectors.joining(" "))
                    + ".");
        }
        if (!entry.by().equals(entry.seat())) {
            sentences.add("(Sent by the " + entry.by() + ".)");
        }
        String voided = shown.voidedBy() == null ? "" : "[voided by " + shown.voidedBy() + "] ";
        String repeats = shown.repeats() == null ? "" : "[repeats " + shown.repeats() + "] ";
        for (int i = 0; i < sentences.size(); i++) {
            say(indent
                    + String.format(Locale.ROOT, "%6s  ", i == 0 ? String.valueOf(entry.n()) : "")
                    + voided
                    + (i == 0 ? repeats : "")
                    + sentences.get(i));
        }
    }

    /** "Year 2, spring", or a battle's turn. */
    public static String heading(When when) {
        return when.year() != null
                ? "Year " + when.year() + ", " + when.round()
                : Objects.equals(when.turn(), 0) ? "Set-up" : "Turn " + when.turn();
    }

    /** Players' text must not steer the terminal, or pass for a line of its own. */
    private void say(String text) {
        boolean gap = text.startsWith("\n");
        out.println((gap ? "\n" : "") + text.substring(gap ? 1 : 0).replaceAll("\\p{Cc}", " "));
    }
}
