package games.iroko.spark;

import games.iroko.cli.Iroko;
import games.iroko.cli.run.Cluster;
import games.iroko.cli.run.Plan;
import games.iroko.core.arena.Standings;
import games.iroko.core.arena.Tally;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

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
  public Tally simulate(Plan plan) {
    try (JavaSparkContext spark = new JavaSparkContext(conf)) {
      return ranges(spark, plan, 1).map(Plan::simulate).reduce(Tally::plus);
    }
  }

  @Override
  public Standings arena(Plan plan) {
    try (JavaSparkContext spark = new JavaSparkContext(conf)) {
      return ranges(spark, plan, plan.gamesPerDeal()).map(Plan::arena).reduce(Standings::plus);
    }
  }

  private JavaRDD<Plan> ranges(JavaSparkContext spark, Plan plan, int step) {
    List<Plan> parts =
        plan.split(
            conf.getInt(
                "spark.iroko.tasks",
                Math.max(FEWEST_TASKS, TASKS_PER_CORE * spark.defaultParallelism())),
            step);
    return spark.parallelize(parts, parts.size());
  }
}
