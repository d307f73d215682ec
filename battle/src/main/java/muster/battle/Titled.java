package muster.battle;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import muster.game.form.Choice;
import muster.game.form.Frozen;
import muster.game.form.Id;
import org.jspecify.annotations.Nullable;

/** Something in a set-up that goes by its id unless it has a name, such as a brigade or a building. */
public interface Titled {
    Id id();

    @Nullable
    String name();

    default String title() {
        return requireNonNullElse(name(), id().value());
    }

    static <T extends Titled> Optional<T> find(List<T> all, Id id) {
        return Frozen.first(all, one -> one.id().equals(id));
    }

    static List<Choice> choices(List<? extends Titled> all) {
        return Choice.of(all, Titled::id, Titled::title);
    }
}
