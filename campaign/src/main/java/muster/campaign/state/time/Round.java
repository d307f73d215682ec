package muster.campaign.state.time;

import muster.game.form.Doc;
import muster.game.form.OpenWord;

@Doc(
        "One of the calendar's rounds. Unless the campaign has a calendar of its own, they are `spring`, `summer` and `autumn`.")
public record Round(String value) implements OpenWord {
    public static final Round SPRING = new Round("spring");
    public static final Round SUMMER = new Round("summer");
    public static final Round AUTUMN = new Round("autumn");

    @Override
    public String toString() {
        return value;
    }
}
