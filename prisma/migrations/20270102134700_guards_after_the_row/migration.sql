-- A trigger that runs before an update locks each row first, whether or not it fires. These refuse just the same afterwards.
DROP TRIGGER never_shrinks ON "Head";
CREATE TRIGGER never_shrinks AFTER UPDATE ON "Head" FOR EACH ROW WHEN (NEW.size < OLD.size)
  EXECUTE FUNCTION refuse_change('the Record is append-only');

DROP TRIGGER never_reopens ON "Draft";
CREATE TRIGGER never_reopens AFTER UPDATE ON "Draft" FOR EACH ROW
  WHEN (NEW.revision < OLD.revision OR NEW.revision = OLD.revision
    AND NEW.state IN ('waiting', 'returned', 'cleared') AND OLD.state NOT IN ('waiting', 'returned', 'cleared')
    AND NOT (OLD.state = 'sending' AND NEW.state = 'returned' AND OLD."resourceId" IS NOT NULL))
  EXECUTE FUNCTION refuse_change('a revision that has ended or been released cannot be opened again');
