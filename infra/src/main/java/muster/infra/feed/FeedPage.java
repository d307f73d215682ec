package muster.infra.feed;

import java.util.List;
import muster.game.form.Doc;

@Doc("Part of a game's feed.")
public record FeedPage(
        @Doc("Oldest first. Very long texts may end a page before `limit`. With none, there is nothing more yet.")
        List<FeedItem> items,

        @Doc("Pass it as `after` for what follows, now or later. It is there even with no items.")
        String next) {}
