package games.iroko.js.crypto;

import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Tells TeaVM which of the JDK's classes this package stands in for. */
public final class Substitutes extends SimpleSubstitutionPolicy {
  @Override
  public void contribute(SubstitutionSink sink) {
    standIn(sink, "java.security", "Key");
    standIn(sink, "java.security", "MessageDigest");
    standIn(sink, "javax.crypto", "Mac");
    standIn(sink, "javax.crypto.spec", "SecretKeySpec");
  }

  private static void standIn(SubstitutionSink sink, String jdkPackage, String name) {
    sink.selectClasses(named(jdkPackage + "." + name))
        .replacePackage(jdkPackage, Substitutes.class.getPackageName());
  }
}
