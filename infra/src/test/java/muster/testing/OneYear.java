package muster.testing;

import static muster.testing.TestCampaign.march;

import java.util.stream.Stream;

/** One whole year on the small map: a letter, a battle with a reserve spotted at, a sea fight, and a dispute. Seed it with 1. */
public final class OneYear {
    public static final String FIELDS = "years:1,battleRules:{'hidden-reserves':{spotting:true}}";

    private OneYear() {}

    public static <G extends PlayedGame<G>> G play(G war) {
        war.send("rome", "{type:'send-letter',to:['gauls'],text:'Hold off, and Utica is yours'}");
        var battle =
                war.round("gauls", march("1-milan", "po", "capua")).battles().get(0);
        battle.sendExample("gauls", "hold-reserves");
        Stream.of("gauls", "rome").forEach(side -> battle.send(side, "{type:'ready'}"));
        battle.send("gauls", "{type:'end-phase'}");
        battle.sendExample("gauls", "call-reserves");
        battle.send("umpire", "{type:'report-result',winner:'rome',losses:{gauls:4}}");
        war.send("gauls", "{type:'raise-dispute',entry:2,text:'Bribery',secretText:'I took it'}");
        war.round("rome", "{type:'sail',fleet:'fleet-1-roma',to:'utica'}").round();
        return war;
    }
}
