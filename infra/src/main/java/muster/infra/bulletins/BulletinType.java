package muster.infra.bulletins;

import muster.game.form.Doc;
import muster.game.form.SchemaName;

@Doc(
        "What an item is about. `country` is one that comes, goes or submits, `event` is told by a house rule, and `club` is news of the players and their rules.")
@SchemaName("FeedItemType")
public enum BulletinType {
    ROUND,
    TURN,
    RESULT,
    CITY,
    FORCE,
    DIPLOMACY,
    COUNTRY,
    EVENT,
    CLUB,
    REPORT,
    RULING,
    CORRECTION,
    YEAR,
    END
}
