package muster.infra.feed;

import java.util.List;
import muster.game.form.Doc;

@Doc("Part of a game's feed.")
public record FeedPage(
        @Doc("Oldest first. There are fewer than `limit` only at the feed's present end.")
        List<FeedItem> items,

        @Doc("Pass it as `after` for what follows, now or later. It is there even with no items.")
        String next) {}
