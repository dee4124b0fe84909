export const SCAN_RESULTS = ['Not scanned', 'Scanning', 'Clean', 'Malicious'] as const;
export type ScanResult = (typeof SCAN_RESULTS)[number];

/** Why a file's content is withheld, if it is. */
export function scanObstacle(result: ScanResult): 'FileMalicious' | 'FileBeingScanned' | undefined {
  if (result === 'Malicious') return 'FileMalicious';
  return result === 'Scanning' ? 'FileBeingScanned' : undefined;
}
