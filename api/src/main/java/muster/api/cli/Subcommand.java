package muster.api.cli;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import muster.infra.Progress;
import picocli.CommandLine;

/** One of the jar's commands. It gives its exit code. */
@SuppressWarnings("NullAway.Init") // picocli sets the field.
abstract class Subcommand implements Callable<Integer> {
    @CommandLine.Spec
    CommandLine.Model.CommandSpec spec;

    PrintWriter out() {
        return spec.commandLine().getOut();
    }

    PrintWriter err() {
        return spec.commandLine().getErr();
    }

    Progress progressBar() {
        return new ProgressBar(err());
    }
}
