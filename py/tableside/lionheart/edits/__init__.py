"""Put gear, skills, feats and typed totals on the stand-in sheet."""
