package muster.infra.feed;

import java.util.List;
import muster.campaign.state.battles.BattleKey;
import muster.infra.bulletins.Bulletin;
import org.jspecify.annotations.Nullable;

/**
 * A bulletin as it goes into a feed.
 *
 * @param log the campaign's battle in whose log it lies
 */
record Published(Bulletin bulletin, @Nullable BattleKey log, boolean revealed) {
    static List<Published> all(List<Bulletin> bulletins, @Nullable BattleKey log, boolean revealed) {
        return bulletins.stream()
                .map(bulletin -> new Published(revealed ? bulletin.revealed() : bulletin, log, revealed))
                .toList();
    }

    FeedItem item(FeedCursor place, String time, String game) {
        BattleKey battle = log == null ? bulletin.battle() : log;
        return new FeedItem(
                place.text(),
                time,
                bulletin.type(),
                bulletin.title(),
                bulletin.text(),
                bulletin.when(),
                battle == null ? null : battle.within(game),
                bulletin.awaited(),
                revealed ? true : null);
    }
}
