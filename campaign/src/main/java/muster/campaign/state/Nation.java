package muster.campaign.state;

import java.util.List;
import muster.campaign.state.forces.Element;
import muster.game.Seat;
import muster.game.form.Doc;

@Doc("What never changes of a country.")
public record Nation(
        Seat id,
        String name,
        int command,
        boolean neutral,
        @Doc("The elements of each of its armies.") List<Element> army) {}
