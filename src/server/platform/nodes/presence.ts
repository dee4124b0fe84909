/** Each running node holds a shared advisory lock of this class, whose number names the keys that it uses. */
export const NODE_LOCK_CLASS = 20_261_230;

/** A query of the locks of the nodes that are running on this database. */
export const RUNNING_NODES = `
  select objid from pg_locks where locktype = 'advisory' and objsubid = 2 and classid = ${NODE_LOCK_CLASS}
    and database = (select oid from pg_database where datname = current_database())`;
