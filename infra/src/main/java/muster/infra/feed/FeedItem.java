package muster.infra.feed;

import java.time.Instant;
import java.util.List;
import muster.game.Seat;
import muster.game.When;
import muster.game.form.Doc;
import muster.game.form.Range;
import muster.infra.bulletins.Bulletin;
import muster.infra.bulletins.BulletinType;
import muster.wire.ShapeOf;
import org.jspecify.annotations.Nullable;

@Doc("One thing to publish. Once it is in the feed, it stays.")
public record FeedItem(
        @Doc("No other item of this feed has it. Pass it as `after` to read on from here.")
        String id,

        @Doc("When it became public.") @ShapeOf(Instant.class)
        String time,

        BulletinType type,

        @Doc("Plain text.") @Range(max = Bulletin.LONGEST_TITLE)
        String title,

        @Doc("Plain text, which can be read without the title, but for a report or a ruling in a battle.")
        @Range(max = Bulletin.LONGEST_TEXT)
        String text,

        @Doc("When it happened in the game.") When when,

        @Doc("In a campaign's feed, the id of the battle that it is about.") @Nullable
        String battle,

        @Doc("For a round, a turn, a rewind or a rerun: the players who then held up play.") @Nullable
        List<Seat> awaited,

        @Doc("Set if it was secret until its year opened.") @Nullable
        Boolean revealed) {}
