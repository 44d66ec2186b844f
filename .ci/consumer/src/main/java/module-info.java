module consumer {
  requires games.iroko.lab;
  requires games.iroko.whot;
  requires games.iroko.whyo;
}
