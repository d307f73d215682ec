package muster.wire;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.SortedMap;
import muster.game.Action;
import muster.game.Command;
import muster.game.form.Doc;
import muster.game.form.SchemaName;
import org.jspecify.annotations.Nullable;

/** Something that a seat may do now, as its view lists it. */
@Reply
@SchemaName("Action")
public record ShownAction(
        @Doc("The command's type. Several actions may share one.")
        String type,

        @Doc("For a button.") String label,

        @Doc("`play` moves the game on, `result` ends a battle, and `desk` is for notes, disputes and corrections.")
        Action.Group group,

        @Doc("Whether it is what play now calls for, and not something that can be done at almost any time.")
        boolean primary,

        @Doc("The rule system that it comes from, unless it is the core's.") @Nullable
        String system,

        @Doc("The probability of each way in which it can turn out, such as a reaction's `escaped` and `caught`.")
        @Nullable
        SortedMap<String, Double> outcomes,

        @Doc("The probability of passing the test that it involves.") @Nullable
        Double chance,

        @Doc("JSON Schema for the command. Legal ids are `oneOf` constants, with their names as titles.")
        ObjectNode schema,

        @Doc("A sensible command, accepted as it stands once it has any table dice.") @ShapeOf(ObjectNode.class)
        Command example) {}
