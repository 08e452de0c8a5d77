// Written by `npm run tune:luck`. For each feature, its weight in the sum fitted to density and in that fitted to hunt:
// where ships may touch, and where they are kept apart.

export const TOUCHING_WEIGHTS: readonly (readonly number[])[] = [
  [-0.8836, -0.8909], // Any
  [0.4875, 0.4742], // Find
  [-0.3255, 0.0843], // Drop
  [-3.6578, -0.5048], // DropInRoots
  [-0.0533, 0.0012], // DropInSquares
  [3.4861, 1.3401], // DropTimesChance
  [0.4114, -0.1139], // DropOverSize
  [0.0794, 0.069], // DropTimesChanceOfDamaged
  [7.0952, 1.272], // RandomDrop
  [-0.1512, -0.9891], // RandomDropInCells
  [0.4985, 0.6184], // FindTimesOpenShare
  [-0.0375, -0.08], // FindTimesCover
  [-0.296, 1.082], // FindWithSearchLeft
  [0.081, -0.3185], // FindTimesSizeAndSearch
  [0, 0], // FindTimesCleared
  [-0.4448, -0.0789], // OverSize
  [0.4058, 0.681], // WithSearchLeft
  [0.7137, 0.8331], // TimesExpectedDrop
  [-0.3149, -0.099], // Narrowing
  [-0.7748, -1.1347], // NarrowingAtEnd
  [0, 0], // TimesCleared
];

export const NON_TOUCHING_WEIGHTS: readonly (readonly number[])[] = [
  [-0.5198, -0.6932], // Any
  [0.9432, -1.8543], // Find
  [0.0013, 0.1494], // Drop
  [-3.2921, -2.1721], // DropInRoots
  [0.0934, -0.0013], // DropInSquares
  [4.5926, 0.8407], // DropTimesChance
  [-0.3883, 0.0053], // DropOverSize
  [0.8297, 0], // DropTimesChanceOfDamaged
  [-0.5231, 6.1058], // RandomDrop
  [-0.1623, -0.7441], // RandomDropInCells
  [-0.2759, 1.6973], // FindTimesOpenShare
  [0.4409, 0.2751], // FindTimesCover
  [-0.3055, 3.2507], // FindWithSearchLeft
  [0.2488, -0.2237], // FindTimesSizeAndSearch
  [-0.3575, -0.52], // FindTimesCleared
  [-1.477, -1.5631], // OverSize
  [0.3513, 1.6374], // WithSearchLeft
  [1.8548, 0], // TimesExpectedDrop
  [-0.8345, -0.804], // Narrowing
  [-0.0713, 0.5931], // NarrowingAtEnd
  [-0.2985, -0.759], // TimesCleared
];
