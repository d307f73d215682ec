package muster.infra.projections;

import java.util.List;
import muster.game.Addressed;
import muster.game.Entry;
import muster.game.NamedPictures;
import muster.game.PictureId;
import muster.infra.axon.EventLog;
import muster.infra.db.Database;
import muster.infra.games.Appended;
import muster.infra.games.GameRef;
import muster.wire.Json;

/** Writes the tables, in the transaction of the entry that changes them. */
public final class Projections {

    private final Database database;
    private final PoolProjection pools;
    private final BattleProjection battles;

    public Projections(Database database, EventLog log) {
        this.database = database;
        pools = new PoolProjection(database, log);
        battles = new BattleProjection(database);
        log.subscribe(GameRef.CAMPAIGNS.kind().name(), PoolProjection.EVENTS, pools::handle);
    }

    /** For the tables that need more than the stored events, such as a battle's state. It comes before the entries are appended. */
    public void project(List<Appended<?>> entries) {
        entries.forEach(this::notePictures);
        battles.write(entries);
    }

    /** A voided entry can still be read, so its pictures stay. */
    private void notePictures(Appended<?> appended) {
        Entry entry = appended.written().entry();
        for (Addressed addressed : entry.events()) {
            for (PictureId picture : NamedPictures.in(addressed.event())) {
                database.later(
                        "insert into picture_uses values (?, ?, ?, ?, ?)",
                        appended.game().root(),
                        appended.game().id(),
                        entry.n(),
                        Json.text(GameRef.BATTLES.wire().write(addressed.audience())),
                        picture);
            }
        }
    }

    public void clear(String root) {
        database.update("delete from picture_uses where root = ?", root);
        pools.clear(root);
        database.update("delete from battles where id = ? or campaign = ?", root, root);
    }
}
