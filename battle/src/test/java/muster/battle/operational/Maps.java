package muster.battle.operational;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import muster.testing.Quoted;
import muster.testing.TestBattle;

/** Set-ups and commands for the operational systems' tests. Red's edge is the south, and blue's the north. */
public final class Maps {
    public static final String TWO_CORPS = String.join(
            ",",
            leader("ney", "I"),
            unit("line", "infantry", "I"),
            unit("light", "infantry", "I"),
            unit("hussars", "cavalry", "I"),
            leader("soult", "II"),
            unit("guard", "infantry", "II"));

    private Maps() {}

    public static String hex(int col, int row) {
        return "{col:" + col + ",row:" + row + "}";
    }

    public static JsonNode at(int col, int row) {
        return Quoted.json(hex(col, row));
    }

    /** 21 columns by 30 rows. Red sets up in rows 16 to 30, and blue in rows 1 to 12. */
    public static String map(String more) {
        return "map:{columns:21,rows:30,sides:{red:{edge:'south',zone:{from:" + hex(1, 16) + ",to:" + hex(21, 30)
                + "}},blue:{edge:'north',zone:{from:" + hex(1, 1) + ",to:" + hex(21, 12) + "}}}"
                + (more.isEmpty() ? "" : "," + more) + "}";
    }

    public static String leader(String id, String corps) {
        return "{id:'" + id + "',arm:'leader',traits:{corps:'" + corps + "'}}";
    }

    /** A 6/4 unit. */
    public static String unit(String id, String arm, String corps) {
        return "{id:'" + id + "',arm:'" + arm + "',strength:6,traits:{corps:'" + corps + "',full:6,reduced:4}}";
    }

    public static String setup(String rules, String red, String blue) {
        return "{sides:[{id:'red',name:'Red',units:[" + red + "]},{id:'blue',name:'Blue',units:[" + blue + "]}],rules:{"
                + rules + "}}";
    }

    public static String place(String unit, int col, int row) {
        return "{type:'place-counters',at:{'" + unit + "':" + hex(col, row) + "}}";
    }

    public static String move(String unit, String path) {
        return "{type:'move-counter',unit:'" + unit + "',path:[" + path + "]}";
    }

    /** The hexes of a column from one row to another, both included. */
    public static String along(int col, int from, int to) {
        return IntStream.rangeClosed(0, Math.abs(to - from))
                .mapToObj(step -> hex(col, from + step * Integer.signum(to - from)))
                .collect(Collectors.joining(","));
    }

    /** A side's part of the board, as a seat sees it. */
    public static JsonNode army(TestBattle battle, String seat, String side) {
        return battle.view(seat).get("rules").findValue("board").get("sides").get(side);
    }

    /** Where a seat sees that unit's counter, or a missing node. */
    public static JsonNode hexOf(TestBattle battle, String seat, String side, String unit) {
        var counters = army(battle, seat, side).get("counters");
        return counters.path(Quoted.each(counters, "unit").indexOf(unit)).path("hex");
    }

    public static JsonNode sendExample(TestBattle battle, String seat, String type) {
        return battle.send(
                seat, battle.actions(seat, type).get(0).get("example").toString());
    }
}
