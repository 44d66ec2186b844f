<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>games.iroko</groupId>
    <artifactId>iroko</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>iroko-examples</artifactId>
  <name>Iroko examples</name>
  <description>The examples of the manual, and the tests that span the modules.</description>

  <properties>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>games.iroko</groupId>
      <artifactId>engine-whyo</artifactId>
    </dependency>
    <dependency>
      <groupId>games.iroko</groupId>
      <artifactId>engine-whot</artifactId>
    </dependency>
    <dependency>
      <groupId>games.iroko</groupId>
      <artifactId>engine-lab</artifactId>
    </dependency>
    <dependency>
      <groupId>games.iroko</groupId>
      <artifactId>engine-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>games.iroko</groupId>
      <artifactId>iroko-cli</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>1.5.9</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>2.18.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.4.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <!-- The last release's manual and examples, against today's jars. See .ci/last-release. -->
    <profile>
      <id>last-release</id>
      <activation>
        <property>
          <name>iroko.release</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.5.1</version>
            <executions>
              <execution>
                <phase>pre-integration-test</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${maven.multiModuleProjectDirectory}/.ci/last-release</executable>
                  <classpathScope>compile</classpathScope>
                  <commandlineArgs>run ${iroko.release} %classpath</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <executions>
              <execution>
                <id>last-release</id>
                <phase>integration-test</phase>
                <goals>
                  <goal>test</goal>
                </goals>
                <configuration>
                  <test>DocsTest#everyExampleWorks</test>
                  <reportNameSuffix>last-release</reportNameSuffix>
                  <systemPropertyVariables>
                    <iroko.root>${iroko.release}</iroko.root>
                  </systemPropertyVariables>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
