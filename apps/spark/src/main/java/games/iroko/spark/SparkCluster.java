package games.iroko.spark;

import games.iroko.cli.Iroko;
import games.iroko.cli.run.Cluster;
import games.iroko.cli.run.Exports;
import games.iroko.cli.run.Plan;
import games.iroko.core.BadInputException;
import games.iroko.core.arena.Standings;
import games.iroko.core.arena.Tally;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.storage.StorageLevel;

/**
 * Hands ranges of game numbers to Spark, and adds up their results. A range always gives the same
 * games, so Spark may retry it.
 */
public final class SparkCluster implements Cluster {
  /** Ranges differ in length, so each core gets several. */
  private static final int TASKS_PER_CORE = 8;

  /** Executors may not have registered yet when the cores are counted. */
  private static final int FEWEST_TASKS = 64;

  private final SparkConf conf;

  SparkCluster(SparkConf conf) {
    this.conf = conf;
  }

  /** Takes the arguments of {@code iroko}, under {@code spark-submit}. */
  public static void main(String[] args) {
    Iroko.main(args, new SparkCluster(new SparkConf().setIfMissing("spark.app.name", "iroko")));
  }

  @Override
  public Tally simulate(Plan plan, Exports exports) {
    return (Tally) play(plan, exports, false);
  }

  @Override
  public Standings arena(Plan plan, Exports exports) {
    return (Standings) play(plan, exports, true);
  }

  private Object play(Plan plan, Exports exports, boolean arena) {
    String csv = exports.csv();
    String records = exports.records();
    try (JavaSparkContext spark = new JavaSparkContext(conf)) {
      Stream.of(csv, records).filter(Objects::nonNull).forEach(folder -> refuseUsed(spark, folder));
      JavaRDD<Portion> played = stretches(spark, plan, arena, csv != null, records != null);
      if (csv != null || records != null) {
        // So that the games are played once for all that is made of them.
        played = played.persist(StorageLevel.DISK_ONLY());
      }
      Object totals = played.map(Portion::totals).reduce(Portion::sum);
      if (csv != null) {
        played.map(Portion::rows).saveAsTextFile(csv);
      }
      if (records != null) {
        played.map(Portion::records).saveAsTextFile(records);
      }
      return totals;
    }
  }

  /** Spark would refuse it too, but only after all the games. */
  private static void refuseUsed(JavaSparkContext spark, String folder) {
    try {
      Path path = new Path(folder);
      if (path.getFileSystem(spark.hadoopConfiguration()).exists(path)) {
        throw new IOException("it exists, and Spark writes a new folder");
      }
    } catch (IOException | IllegalArgumentException e) {
      throw new BadInputException("cannot write " + folder + ": " + e.getMessage());
    }
  }

  private JavaRDD<Portion> stretches(
      JavaSparkContext spark, Plan plan, boolean arena, boolean rows, boolean records) {
    int step = arena ? plan.gamesPerDeal() : 1;
    int tasks =
        conf.getInt(
            "spark.iroko.tasks",
            Math.max(FEWEST_TASKS, TASKS_PER_CORE * spark.defaultParallelism()));
    // Only numbers are data here. The plans travel in the closure, as Kryo cannot write a record.
    List<Plan> parts = plan.split(tasks, step);
    return spark
        .parallelize(
            IntStream.range(0, parts.size())
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new)),
            parts.size())
        .flatMap(task -> Portion.play(parts.get(task), step, arena, rows, records));
  }
}
