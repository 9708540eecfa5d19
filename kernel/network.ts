// The arithmetic of every network, in AssemblyScript. `npm run build` compiles it into src/bots/nn/compiled.ts.
// It uses no fused or relaxed instruction, and adds in a fixed order, so every machine gets the same bits.
//
// Every number takes 4 bytes, and src/bots/nn/network.ts lays them out:
//   shape        the number of layers; the number of inputs; each layer's width, a multiple of 8
//   weights      for each layer a row of biases, then a row for each input
//   activations  for each layer the indexes of its inputs that are not zero, then their values, then how many they
//                are (in a row of 4); last, the outputs

function inputsOf(shape: usize, layer: i32): usize {
  return load<u32>(shape + layer * 4, 4);
}

function widthOf(shape: usize, layer: i32): usize {
  return load<u32>(shape + layer * 4, 8);
}

/** The bytes from a layer's indexes to its values, and from those to its count. */
function listBytes(inputs: usize): usize {
  return ((inputs + 3) & ~3) * 4;
}

/** Runs a network on `count` inputs, with a rectifier between layers. */
export function forward(shape: usize, weights: usize, activations: usize, count: i32): void {
  const last = load<i32>(shape) - 1;
  for (let layer = 0; ; layer++) {
    const inputs = inline.always(inputsOf(shape, layer));
    const row = inline.always(widthOf(shape, layer)) * 4;
    const list = inline.always(listBytes(inputs));
    const next = activations + 2 * list + 16;
    store<i32>(next - 16, count);
    // A hidden layer's sums go where its values will be, and are packed in place.
    sumRows(weights, row, activations, list, count, layer === last ? next : next + row);
    if (layer === last) return;
    count = rectify(next, row);
    weights += (inputs + 1) * row;
    activations = next;
  }
}

function sumRows(weights: usize, row: usize, indexes: usize, list: usize, count: i32, sums: usize): void {
  let at: usize = 0;
  for (; at + 128 <= row; at += 128) inline.always(sumColumns(8, weights + at, row, indexes, list, count, sums + at));
  const left = row - at;
  if (left === 96) inline.always(sumColumns(6, weights + at, row, indexes, list, count, sums + at));
  else if (left === 64) inline.always(sumColumns(4, weights + at, row, indexes, list, count, sums + at));
  else if (left === 32) inline.always(sumColumns(2, weights + at, row, indexes, list, count, sums + at));
}

function addScaled(sum: v128, scale: v128, address: usize): v128 {
  return f32x4.add(sum, f32x4.mul(scale, v128.load(address)));
}

/** Up to 32 sums at once, in as many `vectors` of 4, which stay in registers. */
function sumColumns(
  vectors: i32,
  biases: usize,
  row: usize,
  indexes: usize,
  list: usize,
  count: i32,
  sums: usize,
): void {
  let a = v128.load(biases);
  let b = v128.load(biases, 16);
  let c = vectors > 2 ? v128.load(biases, 32) : a;
  let d = vectors > 2 ? v128.load(biases, 48) : a;
  let e = vectors > 4 ? v128.load(biases, 64) : a;
  let f = vectors > 4 ? v128.load(biases, 80) : a;
  let g = vectors > 6 ? v128.load(biases, 96) : a;
  let h = vectors > 6 ? v128.load(biases, 112) : a;
  const rows = biases + row;
  const end = indexes + count * 4;
  for (; indexes < end; indexes += 4) {
    const at = rows + load<u32>(indexes) * row;
    const value = v128.load32_splat(indexes + list);
    a = addScaled(a, value, at);
    b = addScaled(b, value, at + 16);
    if (vectors === 2) continue;
    c = addScaled(c, value, at + 32);
    d = addScaled(d, value, at + 48);
    if (vectors === 4) continue;
    e = addScaled(e, value, at + 64);
    f = addScaled(f, value, at + 80);
    if (vectors === 6) continue;
    g = addScaled(g, value, at + 96);
    h = addScaled(h, value, at + 112);
  }
  v128.store(sums, a);
  v128.store(sums, b, 16);
  if (vectors === 2) return;
  v128.store(sums, c, 32);
  v128.store(sums, d, 48);
  if (vectors === 4) return;
  v128.store(sums, e, 64);
  v128.store(sums, f, 80);
  if (vectors === 6) return;
  v128.store(sums, g, 96);
  v128.store(sums, h, 112);
}

/** Lists the sums above zero, and says how many they are. A branch on each would be a coin toss to the processor. */
function rectify(indexes: usize, list: usize): i32 {
  let end = indexes;
  for (let unit: usize = 0; unit < list; unit += 4) {
    // A float is above zero just when its bits are.
    const bits = load<i32>(indexes + list + unit);
    store<u32>(end, unit >> 2);
    store<i32>(end + list, bits);
    end += usize(bits > 0) << 2;
  }
  return i32((end - indexes) >> 2);
}

/**
 * Adds one run's gradient to `gradients`, which is laid out as the weights are. `delta` holds the direction in which
 * each output should move. It and `spare` have room for the widest layer, and are left zero.
 */
export function backward(
  shape: usize,
  weights: usize,
  activations: usize,
  gradients: usize,
  delta: usize,
  spare: usize,
): void {
  const layers = load<i32>(shape);
  let offset: usize = 0;
  for (let layer = 0; layer < layers; layer++) {
    offset += (inputsOf(shape, layer) + 1) * widthOf(shape, layer) * 4;
    activations += 2 * listBytes(inputsOf(shape, layer)) + 16;
  }
  for (let layer = layers - 1; layer >= 0; layer--) {
    const row = widthOf(shape, layer) * 4;
    const list = listBytes(inputsOf(shape, layer));
    const count = load<i32>(activations - 16);
    offset -= (inputsOf(shape, layer) + 1) * row;
    activations -= 2 * list + 16;
    addRow(gradients + offset, delta, row, 1);
    for (let input = activations; input < activations + count * 4; input += 4) {
      const index = load<u32>(input);
      const at = offset + (index + 1) * row;
      inline.always(addRow(gradients + at, delta, row, load<f32>(input + list)));
      if (layer > 0) store<f32>(spare + index * 4, inline.always(dot(weights + at, delta, row)));
    }
    memory.fill(delta, 0, row);
    const upstream = spare;
    spare = delta;
    delta = upstream;
  }
}

function addRow(sums: usize, from: usize, row: usize, times: f32): void {
  const scale = f32x4.splat(times);
  for (let at: usize = 0; at < row; at += 32) {
    v128.store(sums + at, addScaled(v128.load(sums + at), scale, from + at));
    v128.store(sums + at, addScaled(v128.load(sums + at, 16), scale, from + at + 16), 16);
  }
}

function dot(one: usize, other: usize, row: usize): f32 {
  let even = f32x4.splat(0);
  let odd = even;
  for (let at: usize = 0; at < row; at += 32) {
    even = addScaled(even, v128.load(one + at), other + at);
    odd = addScaled(odd, v128.load(one + at, 16), other + at + 16);
  }
  const sum = f32x4.add(even, odd);
  const half = f32x4.add(sum, f32x4.shuffle(sum, sum, 2, 3, 0, 1));
  return f32x4.extract_lane(half, 0) + f32x4.extract_lane(half, 1);
}

/** An average that fades towards zero would turn subnormal, which processors are very slow with. */
function fade(average: v128, latest: v128, share: f32): v128 {
  const moved = f32x4.add(average, f32x4.mul(f32x4.sub(latest, average), f32x4.splat(share)));
  return v128.and(moved, f32x4.gt(f32x4.abs(moved), f32x4.splat(1e-30)));
}

/** Writes `bytes` of Adam's steps. `state` holds as many gradients, then their means, then their squares. */
export function adam(steps: usize, state: usize, bytes: usize, stride: f32, decay: f32): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    const gradient = v128.load(state + at);
    const mean = inline.always(fade(v128.load(state + bytes + at), gradient, 0.1));
    const square = inline.always(fade(v128.load(state + 2 * bytes + at), f32x4.mul(gradient, gradient), 1 - decay));
    const step = f32x4.div(f32x4.mul(f32x4.splat(stride), mean), f32x4.add(f32x4.sqrt(square), f32x4.splat(1e-6)));
    v128.store(steps + at, step);
    v128.store(state + bytes + at, mean);
    v128.store(state + 2 * bytes + at, square);
  }
}

/**
 * `product` = `left` × `right`, for training. The steps are the bytes from one of `left`'s rows or columns to the next,
 * so swapping them transposes it. `rows` is a multiple of 4, and `width` of 8.
 */
export function multiply(
  product: usize,
  left: usize,
  rowStep: usize,
  columnStep: usize,
  right: usize,
  rows: usize,
  inner: usize,
  width: usize,
): void {
  const row = width * 4;
  for (let top: usize = 0; top < rows; top += 4) {
    for (let column: usize = 0; column < row; column += 32) {
      let a = f32x4.splat(0);
      let b = a;
      let c = a;
      let d = a;
      let e = a;
      let f = a;
      let g = a;
      let h = a;
      let from = left + top * rowStep;
      const end = right + column + inner * row;
      for (let at = right + column; at < end; at += row, from += columnStep) {
        const near = v128.load(at);
        const far = v128.load(at, 16);
        let scale = v128.load32_splat(from);
        a = f32x4.add(a, f32x4.mul(scale, near));
        b = f32x4.add(b, f32x4.mul(scale, far));
        scale = v128.load32_splat(from + rowStep);
        c = f32x4.add(c, f32x4.mul(scale, near));
        d = f32x4.add(d, f32x4.mul(scale, far));
        scale = v128.load32_splat(from + 2 * rowStep);
        e = f32x4.add(e, f32x4.mul(scale, near));
        f = f32x4.add(f, f32x4.mul(scale, far));
        scale = v128.load32_splat(from + 3 * rowStep);
        g = f32x4.add(g, f32x4.mul(scale, near));
        h = f32x4.add(h, f32x4.mul(scale, far));
      }
      const to = product + top * row + column;
      storePair(to, a, b);
      storePair(to + row, c, d);
      storePair(to + 2 * row, e, f);
      storePair(to + 3 * row, g, h);
    }
  }
}

function storePair(address: usize, first: v128, second: v128): void {
  v128.store(address, first);
  v128.store(address, second, 16);
}
